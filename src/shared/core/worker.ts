declare const self: {
  onmessage: (event: { data: never }) => void;
  postMessage(answer: unknown): void;
};

/** A worker's side of `Background`: it replies to each question with the answer. */
export function answerQuestions(answer: (question: never) => unknown): void {
  self.onmessage = ({ data }) => self.postMessage(answer(data));
}
