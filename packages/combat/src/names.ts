// Events are the same in every language, so these must read as names in all of them. They are plain
// ASCII, which a spreadsheet opens correctly whatever encoding it guesses.

/** The parts that one race's names are made of. */
export interface NameStyle {
  readonly starts: readonly string[];
  readonly ends: readonly string[];
  /** At least 20, the most cards that a match can have. */
  readonly nicknames: readonly string[];
}

const words = (text: string): string[] => text.split(/\s+/);

const HUMAN: NameStyle = {
  starts: words("Ald Ber Cas Dam Edr Fern Gal Isor Leon Mar Odal Ren Sever Teod Val Ysm"),
  ends: words("ric ana ian elda ardo ena mund ora isa an"),
  nicknames: words(`Ferrum Audax Fidelis Invictus Corvus Aquila Fulgor Tenax Vindex Custos Lupus
    Malleus Ignis Gladius Rubra Fortis Vigil Scutum Tonitrus Pertinax`),
};

const ELF: NameStyle = {
  starts: words("Ael Cael Elar Faen Ilyr Lael Myr Nael Oriel Sael Syl Thal Vael Yll Eir Ithil"),
  ends: words("wen ion iel andor ithe aris ene ovar essa ael"),
  nicknames: words(`Umbra Aurora Silva Stella Zephyr Lumen Nebula Vesper Salix Astra Selene Nivalis
    Aura Sagitta Lyra Boreal Hedera Cygnus Solstis Iris`),
};

const ORC: NameStyle = {
  starts: words("Brug Drak Ghor Grum Karg Krug Mog Nazr Rukh Skarn Thok Urz Vrag Zug Borg Hrak"),
  ends: words("ash ul nak gar za oth mar ka dush ok"),
  nicknames: words(`Ferox Atrox Vorax Mordax Rapax Taurus Ursus Saxum Fragor Cruor Trux Ruina Furor
    Aper Cinis Sulfur Magma Terror Basalt Ossifrax`),
};

const TROLL: NameStyle = {
  starts: words("Bolg Drum Gnar Grol Hrum Jot Mulg Norg Rumb Skul Thrum Torg Ulm Vorg Yg Zol"),
  ends: words("um og unn olt urr ulda ang orra ub umba"),
  nicknames: words(`Moles Rupes Muscus Palus Caverna Gigas Clava Truncus Limus Pons Radix Antrum
    Gurges Silex Bruma Vastus Lentus Gravis Hirsutus Immanis`),
};

const WIZARD: NameStyle = {
  starts: words("Alb Azim Balth Cyr Eld Hesp Ign Mel Morv Nym Orph Quil Sab Thes Xan Zor"),
  ends: words("azar ius emon ara idor ynne ander ella imus eth"),
  nicknames: words(`Arcanus Sapiens Runa Sigillum Codex Augur Fatum Omen Virga Aether Cometa Enigma
    Fulmen Oraculum Scintilla Speculum Vates Eclipsis Nimbus Sidus`),
};

const DWARF: NameStyle = {
  starts: words("Bald Brom Dag Dorn Eit Farg Gund Hild Kaz Morg Nor Orm Rur Stein Thrad Varn"),
  ends: words("in ur rik grim a li dis ek run bek"),
  nicknames: words(`Incus Fornax Aurum Argentum Gemma Securis Barba Fodina Cuprum Chalybs Granit
    Onyx Carbo Faber Dolabra Thesaurus Lapis Adamas Follis Pyrites`),
};

const STYLES: ReadonlyMap<string, NameStyle> = new Map(
  Object.entries({ elf: ELF, orc: ORC, troll: TROLL, wizard: WIZARD, dwarf: DWARF }),
);

/** The houses that players are named after. */
export const HOUSES: readonly string[] = words(`Valdoria Montcorvo Aldamar Torrenoc Brumaria
  Solvane Karsovia Ondarra Velmora Rocalba Nordalia Ferravel`);

/** How a race's names sound. A race that we do not know is named like humans. */
export function nameStyle(race: string): NameStyle {
  return STYLES.get(race) ?? HUMAN;
}
