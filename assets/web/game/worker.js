// A Web Worker's script. `scripts/web` puts it after the glue that defines `wasm_bindgen`.

let answer;
self.answerWith = (given) => (answer = given);
// The array tells it from an answer.
self.tellProgress = (bytes) => postMessage([bytes]);

// The first message is the compiled program, and each later one a question.
onmessage = ({ data: module }) => {
  wasm_bindgen.initSync({ module });
  onmessage = ({ data: { name, question } }) => {
    const bytes = answer(name, question);
    postMessage(bytes, bytes ? [bytes.buffer] : []);
  };
};
