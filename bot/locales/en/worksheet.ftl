## In the chat

menu-worksheet = Print puzzles, with an answer key
example-worksheet = Try <code>/worksheet{ $at } magic medium 12</code> or <code>/worksheet{ $at } hanoi 3 8 letter</code> (3 disks, 8 puzzles, Letter paper)
worksheet-puzzles = { $count ->
    [one] 1 puzzle
   *[other] { $count } puzzles
}
worksheet-paper = { $paper } paper
worksheet-graded = { $topic }, easy to hard
worksheet-offer =
    <b>What would you like to print?</b>
    I'll make a PDF of { worksheet-puzzles } on { worksheet-paper }, with an answer key.
worksheet-ready =
    <b>{ $name }</b>
    { worksheet-puzzles } on { worksheet-paper }. The answer key is at the end, on its own pages.
button-another-sheet = Another sheet like this
worksheet-no-more = You asked for { $asked }, but I found only { $count } at this level without repeating one.
worksheet-out-of-time = You asked for { $asked }, but these puzzles are slow to make, and I had time for only { $count }.
worksheet-count-limit = I can't print { $piece } puzzles: a worksheet has 1 to { $most }.
worksheet-hanoi-too-long = That takes { hanoi-moves }, too many to write by hand. On a worksheet the limit is { $most } moves a puzzle, so try fewer disks.

## On paper

# This folder's name. It chooses the font.
worksheet-language = en
worksheet-name = Name
worksheet-date = Date
worksheet-answers = Answer key
worksheet-answers-hanoi = Each answer is a shortest solution. Any other legal solution of the same length is right too.
worksheet-answers-magic = The shaded numbers were given.
worksheet-hanoi-instructions = Get from the left picture to the right one in the fewest moves. { hanoi-rules } Write each move as two pegs, such as A → C.
worksheet-magic-instructions = Fill in the blanks so that every row, every column and both diagonals have the same sum.
worksheet-magic-find-sum = The sum can differ from square to square. Each square has exactly one answer.
worksheet-magic-each-once = Use each number from 1 to 16 once. Each square has exactly one answer.
worksheet-magic-sum = Sum { $total }
