// `scripts/test-web` runs these, one at a time.

import "./play.mjs";
import "./phone.mjs";
import "./study.mjs";
import "./files.mjs";
import "./keeping.mjs";
import "./languages.mjs";
import "./page.mjs";
