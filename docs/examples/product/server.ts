import { randomUUID } from "node:crypto";
import { appendFileSync, readFileSync } from "node:fs";
import { domino } from "@tartaria/domino/game";
import type { UpgradeRequest, User } from "@tartaria/online/server";
import { createTableServer, openFileStore } from "@tartaria/online/server";
import { parse } from "cookie";
import express from "express";

// This stands for your own login: it believes whoever types a name.
const sessions = new Map<string | undefined, User>();
const identify = ({ headers }: UpgradeRequest) => sessions.get(parse(headers.cookie ?? "").session);

const tables = createTableServer({
  games: { domino },
  store: await openFileStore("tables"),
  identify,
  // Only this server opens tables, and nobody rearranges them.
  allow: (_, { type }) => ["hello", "sit", "move", "resign", "return", "rematch"].includes(type),
  onMatchEnd: ({ id, users, winners }) => {
    // A result may come more than once.
    const saved = readFileSync("results.jsonl", { encoding: "utf8", flag: "a+" });
    if (saved.includes(`{"id":"${id}"`)) return;
    appendFileSync("results.jsonl", `${JSON.stringify({ id, users, winners })}\n`, { flush: true });
  },
  onError: console.error,
});

const app = express().use(express.static("dist"), express.urlencoded());
app.post("/login", ({ body }, response) => {
  const [session, name] = [randomUUID(), String(body.name).trim()];
  sessions.set(session, { id: `user:${name.toLowerCase()}`, name });
  response.cookie("session", session, { httpOnly: true, sameSite: "lax" }).sendStatus(204);
});
app.post("/new", async (request, response) => {
  const user = identify(request);
  if (!user) return void response.redirect("/");
  const seats = [{ user: user.id, name: user.name }, "expert", null];
  const settings = { rules: "block", hands: 1 };
  const { table } = await tables.open({ game: "domino", settings, seats });
  response.redirect(`/#/online/${table}`);
});
app.get("/me", (request, response) => void response.json(identify(request) ?? null));

const port = Number(process.env.PORT ?? 3000);
const server = app.listen(port, "127.0.0.1", () => console.log(`http://127.0.0.1:${port}/`));
server.on("upgrade", tables.upgrade);
