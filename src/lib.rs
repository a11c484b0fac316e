mod words;

mod dice;

mod rules;
