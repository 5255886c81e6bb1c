/** The cells that the tables share. */
import { formatSpeed } from "../report.js";
import { MAIN_JOBS, meanOf } from "./results.js";

export const mean = (...query) => formatSpeed(meanOf(...query));

export const both = (rows, rival) => MAIN_JOBS.map((job) => mean(rows, job, rival));

export const code = (text) => `\`${text}\``;

export const count = (number) => (Number.isFinite(number) ? Math.round(number).toLocaleString("en-US") : "–");
