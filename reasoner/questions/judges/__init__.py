"""For each meaning of "can all hold", a judge of any part of a question's premises."""
