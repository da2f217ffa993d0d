// An address of this page, on this host or another, in what a person has pasted.
import { BLANK, fromAddress } from "./state.js";

// Browsers show an address without its http://, and people copy it so.
const WHOLE = /^(https?:\/\/\S+|([\w-]+(\.[\w-]+)*(:\d+)?(\/[^\s#?]*)?[#?]|#)[a-z]+=\S*)$/;
// Among words, it must name a host and a part of a game. One in a comment or in JSON belongs to that text.
const AMONG_WORDS =
  /^(?![\s"]*(?:[#{[]|\/\/)).*?(\w[\w:/.~%-]*[#?](?:\S*&)?(?:position|moves|rules|lines|opponent)=\S*)/m;

/** Without the punctuation of the sentence round it. A position may itself end in full stops. @param {string} link */
const trimmed = (link) =>
  link.match(/^.*(?:position|draft)=[\da-f./]{19}(?::[\da-f])?(?=[.,;!?)>"'”]*$)/)?.[0]
  ?? link.replace(/[.,;!?)>"'”]+$/, "");

/** Null if the text is no link. Throws if it is one with no game. @param {string} text */
export function linkedState(text) {
  const among = /^[{[]/.test(text.trim()) ? undefined : text.match(AMONG_WORDS)?.[1];
  const link = WHOLE.test(text.trim()) ? text.trim() : among && trimmed(among);
  if (!link) return null;
  const address = new URL(/^(https?:\/\/|#)/.test(link) ? link : `http://${link}`, location.href);
  const state = fromAddress(address);
  const empty = JSON.stringify(state) === JSON.stringify(BLANK);
  if (empty && address.href !== location.origin + location.pathname) throw new Error("That link holds no game.");
  return state;
}
