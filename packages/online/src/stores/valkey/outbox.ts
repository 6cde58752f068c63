import { MOST_CLAIMED, orFail, type StoreOutbox } from "../store.js";
import type { Connections } from "./connections.js";

const PUT = `
  redis.call("ZADD", KEYS[1], ARGV[3], ARGV[1])
  redis.call("HSET", KEYS[2], ARGV[1], ARGV[2])`;
const CLAIM = `
  local ids = redis.call("ZRANGEBYSCORE", KEYS[1], 0, ARGV[1], "LIMIT", 0, ${MOST_CLAIMED})
  for _, id in ipairs(ids) do redis.call("ZADD", KEYS[1], ARGV[2], id) end
  return ids`;
const DELETE = `
  redis.call("HDEL", KEYS[2], ARGV[1])
  redis.call("ZREM", KEYS[1], ARGV[1])`;

/** An outbox in two keys of one slot: its ids sorted by when they are due, and a hash of its texts. */
export class ValkeyOutbox implements StoreOutbox {
  private readonly commands: Connections["commands"];
  private readonly due: string;
  private readonly texts: string;

  constructor(commands: Connections["commands"], key: string) {
    this.commands = commands;
    this.due = `${key}:due`;
    this.texts = key;
  }

  async put(id: string, text: string, dueAt: number): Promise<void> {
    await orFail(this.commands.eval(PUT, 2, this.due, this.texts, id, text, dueAt));
  }

  async get(id: string): Promise<string | undefined> {
    return (await orFail(this.commands.hget(this.texts, id))) ?? undefined;
  }

  claim(until: number): Promise<string[]> {
    return orFail(this.commands.eval(CLAIM, 1, this.due, Date.now(), until)) as Promise<string[]>;
  }

  async postpone(id: string, dueAt: number): Promise<void> {
    await orFail(this.commands.zadd(this.due, "XX", dueAt, id));
  }

  async delete(id: string): Promise<void> {
    await orFail(this.commands.eval(DELETE, 2, this.due, this.texts, id));
  }
}
