"""Play at the table: rolling dice, reading their results, and going on by round and stage."""
