/** Node, Deno and Bun generate code for each type by default. They have the kernel at hand for generated modules too. */

import type { ChooseEngine, Engine } from "../engine/shared/engine";
import { chooseWith, objectionToKernel } from "../engine/specialize/choose";
import { evaluatingSpecializer } from "../engine/specialize/evaluate";
import type { Table } from "../table/table";

export const chooseHostEngine: ChooseEngine = (table, replace) => chooseWith(evaluatingSpecializer, table, replace);

export const warmEngineOf = (table: Table): Engine | undefined =>
  evaluatingSpecializer(table, objectionToKernel(table));
