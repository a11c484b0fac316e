mod words;

mod dice;

mod rules;

mod character;

mod encounter;

mod odds;

mod sequence;

mod game;
