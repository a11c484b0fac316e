mod afoot;
mod blows;
mod inn;
mod steeds;
mod supplements;
