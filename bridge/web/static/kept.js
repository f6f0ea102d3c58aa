// The board's own questions: keep one with its answer, and show where the answer has since changed.

import { answerView, comparison } from "./answers.js";
import { put, unlessEmpty } from "./board.js";
import { cardOptions, inWords, selectInput } from "./controls.js";
import { h } from "./dom.js";
import { withMana } from "./mana.js";
import { poolInWords } from "./pool.js";
import { whyNoAnswer } from "./problems.js";
import { isAboutObject, kindOf, openQuestion } from "./questions.js";
import { fresh, identity, isReference, keysOf, referenceInWords } from "./references.js";
import { facts, live, post } from "./server.js";
import { board, edit, focusOn, state, update } from "./store.js";
import { purchaseInWords } from "./supply.js";

const asked = (question) => keysOf(question).filter((key) => key !== "expect" && key !== "note");
const essence = (question) =>
  JSON.stringify(
    asked(question)
      .sort()
      .map((key) => [key, question[key]]),
  );

/** The answer is asked for anew, since the one in view may be of the board before the last change. */
export async function keep(question) {
  const [kept, uid] = [structuredClone(question), identity(board())];
  const { answer, expect, problems } = await post("ask", { board: facts(), question });
  if (!answer) return update({ notice: `The question is not kept: ${problems[0].text}` });
  edit(() => {
    const home = state.file.boards.find((each) => identity(each) === uid) ?? {};
    const twin = home.questions?.find((other) => essence(other) === essence(kept));
    if (twin) twin.expect = expect;
    else (home.questions ??= []).push(fresh({ ...kept, expect }));
    state.notice = "The question is kept with this answer, under Questions.";
  });
}

export function keptPanel() {
  const { questions = [] } = board();
  if (!questions.length)
    return h(
      "p.hint",
      {},
      "This board has no questions of its own. “Keep this question”, under any answer, saves one with the file.",
    );
  const about = identity(board()) + questions.map(identity);
  const { reply, isStale } = live("questions", { board: { ...facts(), questions } }, { about });
  return h(
    "div.result",
    { "aria-busy": isStale },
    reply ? whyNoAnswer(reply.problems) : h("p.none", {}, "Solving…"),
    h(
      "ol.written",
      {},
      questions.map((question, index) => keptQuestion(question, reply?.results?.[index] ?? {}, isStale)),
    ),
  );
}

function keptQuestion(question, result, isStale) {
  const said = (key) => {
    const listed = key === "spent" ? [poolInWords(question[key])] : [question[key]].flat();
    return `${inWords(key)}: ${listed.map(key === "pay" ? purchaseInWords : referenceInWords).join("; ")}`;
  };
  const kind = kindOf(question);
  const [first = "Question", ...options] = asked(question)
    .sort((one, other) => (other === kind) - (one === kind))
    .map(said);
  const remove = () => {
    edit(() => put(board(), "questions", unlessEmpty(board().questions.filter((other) => other !== question))));
    focusOn("tab-questions");
  };
  const failed = Object.keys(result.failed ?? {});
  const canRecord = result.expect && result.expect.error !== "input";
  const accept = () => isStale || edit(() => (question.expect = structuredClone(result.expect)));
  const isLoose = kind && isAboutObject(kind) && !isReference(question[kind]);
  const button = (label, onclick) => h("button", { type: "button", key: label, onclick }, label);
  return h(
    "li",
    { key: identity(question) },
    h(
      "header",
      {},
      h("h3", {}, withMana(first), options.length > 0 && h("span.facts", {}, withMana(` ${options.join(" · ")}`))),
      result.failed &&
        h(
          "span.badge",
          { class: failed.length ? "warning" : "good" },
          failed.length ? "not as expected" : "as expected",
        ),
      h("button.icon", { type: "button", "aria-label": `Remove the question ${first}`, onclick: remove }, "×"),
    ),
    typeof question.note === "string" && h("p.note", {}, question.note),
    failed.length > 0 && comparison(result),
    h(
      "div.actions",
      {},
      canRecord && failed.length > 0 && button("Accept the new answer", accept),
      canRecord && !result.failed && button("Expect this answer", accept),
      isLoose &&
        selectInput({
          label: "Ask it about",
          blank: "Ask it about…",
          isMenu: true,
          options: cardOptions(kind === "activate" ? ["battlefield", "hand", "graveyard", "exile"] : ["battlefield"]),
          set: (card) => edit(() => (question[kind] = card)),
        }),
      kind &&
        !isLoose &&
        h("button.link", { type: "button", onclick: () => openQuestion(question) }, "Try it with other options"),
    ),
    answerView(result, { folded: true, question }),
  );
}
