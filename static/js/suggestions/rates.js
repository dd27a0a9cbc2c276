// Precision, recall and F1 from a score, which is {correct, predicted, gold}. Null where one is undefined.

import { share } from "../reports/parts.js";

export const precision = ({ correct, predicted }) => share(correct, predicted);
export const recall = ({ correct, gold }) => share(correct, gold);
export const f1 = ({ correct, predicted, gold }) => share(2 * correct, predicted + gold);
