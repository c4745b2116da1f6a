# What the settings call this language.
language-name = English
# The letters in which its players write moves: en, it, de, fr, es, pt or nl.
language-letters = en
