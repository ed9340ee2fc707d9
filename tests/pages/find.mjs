// Runs the site's finder without a browser. Standard input has its entries, the
// device's tables and the queries, as JSON.

import { stdin, stdout } from "node:process";
import { json } from "node:stream/consumers";

import { Finder } from "../../docs/assets/js/search/finder.js";

const { site, tables, queries } = await json(stdin);
const finder = new Finder(site, (game) => tables[game] ?? null);
stdout.write(JSON.stringify(queries.map(([reading, query]) => finder.find(query, reading))));
