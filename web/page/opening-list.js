// The opening traps of docs/strategy.md. Written by scripts/strategy.
export const OPENING_TRAPS = [
  { rules: "standard", board: "0.../...f/1.../....", gift: "e", losing: 78, replies: 156 },
  { rules: "standard", board: "..../0..1/2.../....", gift: "d", losing: 72, replies: 146 },
  { rules: "standard", board: ".01./e.../..../....", gift: "f", losing: 72, replies: 156 },
  { rules: "standard", board: ".01./f.../..../....", gift: "e", losing: 69, replies: 156 },
  { rules: "standard", board: ".0.1/e.../..../....", gift: "f", losing: 66, replies: 156 },
  { rules: "squares", board: ".01./e.../..../....", gift: "6", losing: 126, replies: 130 },
  { rules: "squares", board: "..01/.e../..../....", gift: "2", losing: 114, replies: 118 },
  { rules: "squares", board: "0.../..f./1.../....", gift: "6", losing: 140, replies: 146 },
  { rules: "squares", board: "..../0..1/.e../....", gift: "6", losing: 131, replies: 138 },
  { rules: "squares", board: "..../0.7./8.../....", gift: "3", losing: 121, replies: 128 },
];
