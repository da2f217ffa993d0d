// The stages of Learn. `win` is the goal of a puzzle in which to play the tactic.
// Written by scripts/strategy.
export const COURSE = [
  { pattern: "own-goal", name: "own goal", win: 0,
    meaning: "You place so that no safe piece is left to give.", stages: [
      { position: "..b2/..d9/543./8f0c:e", side: "first", goal: 0, moves: ["a1"] },
      { position: "e12f/c6.0/da94/....:3", side: "first", goal: 0, moves: [] },
      { position: "4.cf/.d6a/79b./.0.8:2", side: "first", goal: 0, moves: [] },
      { position: "..d1/.c07/6b.4/.af9:5", side: "first", goal: 0, moves: [] },
    ] },
  { pattern: "poisoned-block", name: "poisoned block", win: 3,
    meaning: "You must block, but the block makes a new threat.", stages: [
      { position: "d6f./4c../.a../03e2:b", side: "second", goal: 0, moves: ["d1", "7"] },
      { position: "5497/b0.2/d3../.a.c:e", side: "first", goal: 3, moves: [] },
      { position: "8..e/c.a9/60../743d:1", side: "first", goal: 3, moves: [] },
      { position: "6a35/.9../.e.7/2.4b:0", side: "second", goal: 0, moves: [] },
    ] },
  { pattern: "squeeze", name: "squeeze", win: 3,
    meaning: "The piece that you get makes a threat on every square.", stages: [
      { position: "4209/.a../.fd./5.e8:c", side: "second", goal: 0, moves: ["b4", "6"] },
      { position: ".b62/.f5./d.1./9.ca:0", side: "second", goal: 3, moves: [] },
      { position: "90f4/.1.6/85.3/..7a:e", side: "first", goal: 3, moves: [] },
      { position: ".86./d.../1.c3/92f0:a", side: "second", goal: 0, moves: [] },
    ] },
  { pattern: "fork", name: "fork", win: 3,
    meaning: "Every piece that you could give wins on two squares.", stages: [
      { position: "..53/14c./629e/df..:a", side: "first", goal: 0, moves: ["a1", "7"] },
      { position: "7c2./0f../db.6/5.9.:3", side: "second", goal: 3, moves: [] },
      { position: "5e../a437/9.1./.02.:f", side: "second", goal: 3, moves: [] },
      { position: "ba58/06../..21/.79.:d", side: "second", goal: 0, moves: [] },
    ] },
  { pattern: "forced-block", name: "forced block", win: 5,
    meaning: "You must block, and then every safe gift loses.", stages: [
      { position: "9d83/cf5./26../.0..:a", side: "second", goal: 0, moves: ["c4", "b"] },
      { position: "4.d./02.9/a..c/f835:e", side: "first", goal: 5, moves: [] },
      { position: "5fad/..74/8.1./693.:0", side: "first", goal: 5, moves: [] },
      { position: ".af7/96../4308/.c..:d", side: "second", goal: 0, moves: [] },
    ] },
];
