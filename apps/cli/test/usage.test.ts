import { expect, test } from "vitest";
import { user } from "./cli.js";

test.each([
  ["combt", /Unknown command 'combt'\. Did you mean combat\?/, /No existe la orden 'combt'/],
  [
    "combat play --sed 1",
    /'--sed'.*mean --seed.*tartaria combat play --help/,
    /No existe la opción '--sed'/,
  ],
  ["combat play --seed", /'--seed <S>' argument missing/, /Falta el valor de la opción '--seed/],
  ["combat simulate", /Missing required option '-n/, /Falta la opción '-n/],
  ["combat play extra", /Too many arguments/, /Sobran argumentos/],
  ["combat play --pace -1", /--pace: found "-1"/, /--pace: se encontró "-1"/],
  [
    "combat play --manual --date 2026-02-30",
    /--date: found "2026-02-30"/,
    /--date: el valor "2026-02-30" no es válido/,
  ],
  [
    `combat play --rules conquest --players ${"a".repeat(41)}:human,bot`,
    /--players, entry 1: found "a+"; expected 1 to 40/,
    /--players, entrada 1: el valor "a+" no es válido/,
  ],
  ["combat play --manual --roster x", /cannot be used with/, /no puede usarse con/],
  ["combat play --manual --names online", /cannot be used with/, /no puede usarse con/],
  ["combat play --rules epic", /"epic".*classic/, /No hay reglas llamadas "epic"/],
  ["combat play --roster gone.csv", /gone\.csv: .*no such file/, /gone\.csv: .*no existe/],
  ["combat play --roster .", /it is a folder/, /es una carpeta/],
  ["combat play --players human,bot", /Add --rules tactical/, /Añade --rules tactical/],
  ["combat simulate -n 0", /-n: found "0"/, /-n: se encontró "0"/],
  ["domino arena -n 2 --bots expert", /--bots: found "expert"/, /--bots: se encontró "expert"/],
  ["logs export --format pdf", /one of: text, json, csv, html/, /se encontró "pdf"/],
  ["logs show nope", /No game .* "nope"/, /Ninguna partida/],
  ["logs import", /Missing required argument 'FILE'/, /Falta el argumento 'ARCHIVO'/],
  ["web --store file:///a%2Fb", /--store: found "file:/, /--store: se encontró "file:/],
  ["--lang fr", /--lang: found "fr"/, /--lang: se encontró "fr"/],
  ["logs", /Commands:/, /Órdenes:/],
])("%s is bad usage, told in either language", async (line, english, spanish) => {
  const results = await Promise.all([user().run(line), user({ LANG: "es_ES" }).run(line)]);
  expect(results).toEqual(
    [english, spanish].map((told) => ({
      code: 2,
      stdout: "",
      stderr: expect.stringMatching(told),
    })),
  );
});

test("every command's help has an example, and --lang", async () => {
  const { run } = user();
  const seen: string[] = [];
  const visit = async (command: string) => {
    const { code, stdout } = await run(`${command} --help`);
    expect([code, stdout]).toEqual([0, expect.stringContaining("--lang")]);
    expect(stdout).toContain(`Examples:\n  tartaria${command}`);
    seen.push(command);
    const inner =
      stdout
        .split("Commands:\n")[1]
        ?.split("\n\n")[0]
        ?.match(/(?<=^ {2})\w+/gm) ?? [];
    for (const name of inner) if (name !== "help") await visit(`${command} ${name}`);
  };
  await visit("");
  expect(seen).toContain(" logs verify");
});
