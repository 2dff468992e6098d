// A bot in JavaScript: minescope bench --level easy --player "exec:node examples/bot.mjs"
import { createInterface } from "node:readline";

function movesFor(position) {
  const rows = position.trim().split("\n").slice(1); // The first line is WIDTHxHEIGHTxMINES.
  const cells = rows.flatMap((marks, row) => [...marks].map((mark, col) => ({ row, col, mark })));
  const risks = new Map();
  const moves = [];
  for (const clue of cells.filter(({ mark }) => /[1-8]/.test(mark))) {
    const near = cells.filter(
      ({ row, col }) => Math.abs(row - clue.row) <= 1 && Math.abs(col - clue.col) <= 1,
    );
    const covered = near.filter(({ mark }) => mark === "H");
    const mines = Number(clue.mark) - near.filter(({ mark }) => mark === "F").length;
    for (const cell of covered) {
      const { row, col } = cell;
      if (mines === 0) moves.push({ action: "open", row, col });
      if (mines === covered.length) moves.push({ action: "flag", row, col });
      risks.set(cell, Math.max(risks.get(cell) ?? 0, mines / covered.length));
    }
  }
  if (moves.length > 0) return moves;
  const risk = (cell) => risks.get(cell) ?? 0.2; // A rough figure for a cell beside no number.
  const [safest] = cells.filter(({ mark }) => mark === "H").sort((a, b) => risk(a) - risk(b));
  return [{ action: "open", row: safest.row, col: safest.col, guess: true }];
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify({ moves: movesFor(JSON.parse(line).position) }));
}
