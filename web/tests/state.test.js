// The page's state and its address.
import assert from "node:assert/strict";
import test from "node:test";
import { BLANK, fromQuery, toQuery } from "../page/state.js";
import { play, promote, prune } from "../page/tree.js";

const after = (query, change) => toQuery(change(fromQuery(query)));

test("an address with every field, as shared links have them, reads back the same", () => {
  const query = "position=.b5./..../..e./.f8.:1&rules=torus&traits=color,top&calls=manual&opponent=novice"
    + "&side=second&seed=7&puzzle=3&lapsed=1&values=0&setup=1&moves=a1,2&moves=a2,3,d4&line=1&at=2";
  assert.deepEqual(fromQuery(query), {
    position: ".b5./..../..e./.f8.:1", rules: "torus", traits: "color,top", calls: "manual",
    mode: { kind: "setup", draft: null,
      behind: { kind: "puzzle", goal: 3,
        opponent: { strength: "novice", side: "second", seed: "7", seconds: 3, from: 0 } } },
    lapsed: true, values: false, first: "", second: "", missed: false, hints: 0,
    tree: [["a1", "2"], ["a2", "3", "d4"]], line: 1, at: 2, lines: "", why: false, traps: false,
  });
  assert.equal(toQuery(fromQuery(query)), query);
  assert.equal(toQuery(BLANK), "");
});

test("each mode has an address", () => {
  for (const [query, kind] of [["traps=1", "analysis"], ["opponent=person", "people"],
    ["opponent=casual&seconds=10", "solver"], ["opponent=perfect&puzzle=0", "puzzle"],
    ["first=Ann&opponent=casual&from=3&missed=1&review=2&answer=1&hints=1", "review"],
    ["opponent=perfect&puzzle=0&pattern=fork&learn=0&review=1&step=2", "review"],
    ["opponent=person&setup=1&draft=0123/..../..../....&void=1", "setup"]]) {
    assert.deepEqual([fromQuery(query).mode.kind, toQuery(fromQuery(query))], [kind, query]);
  }
});

test("numbers out of range fall back to the end of the game", () => {
  for (const numbers of ["line=9&at=99", "line=-1&at=x"]) {
    assert.equal(toQuery(fromQuery(`moves=B+b1&${numbers}`)), "moves=b,b1");
  }
});

test("a move follows a known line, or branches", () => {
  assert.equal(after("moves=b,b1,8&at=1", (state) => play(state, "b1")), "moves=b,b1,8&at=2");
  assert.equal(after("moves=b,b1&at=1", (state) => play(state, "c1")), "moves=b,b1&moves=b,c1&line=1");
  assert.equal(after("moves=b,b1&moves=b,c1,2&at=1", (state) => play(state, "c1")),
    "moves=b,b1&moves=b,c1,2&line=1&at=2");
  assert.equal(after("moves=b,b1&moves=b,c1&line=1", promote), "moves=b,c1&moves=b,b1");
  assert.equal(after("moves=b,b1&moves=b,c1,2&line=1&at=2", prune), "moves=b,b1&at=1");
  assert.equal(after("moves=b,b1,8&moves=b,b1,9&at=2", prune), "moves=b");
});

test("only promotion makes a variation the main one", () => {
  assert.equal(after("moves=b,b1,8,c4&moves=b,b1,3", prune), "moves=b,b1,8&moves=b,b1,3");
  assert.equal(after("moves=b,b1,8,c4&moves=b,b1,3&at=3", prune), "moves=b,b1&moves=b,b1,3");
  assert.equal(after("moves=b&moves=3", prune), "moves=&moves=3");
  assert.equal(after("moves=&moves=3", (state) => play(state, "4")), "moves=4&moves=3");
  assert.equal(after("moves=b&moves=b,c1&line=1", (state) => play(state, "2")), "moves=b&moves=b,c1,2&line=1");
  assert.equal(after("moves=b&moves=b,c1,2&line=1&at=2", (state) => play(state, "3")),
    "moves=b&moves=b,c1,2&moves=b,c1,3&line=2");
  assert.equal(after("moves=b&moves=b,c1&line=1", promote), "moves=b,c1");
});
