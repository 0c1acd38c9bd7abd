const SUBJECTS = ['Gold', 'Gold futures', 'Bullion', 'Spot gold'];
const ENDINGS = ['in Asia', 'in early trade', 'on Monday', 'in London', 'after the data'];
const MOVES = {
  positive: ['rises', 'climbs', 'gains', 'does not fall'],
  negative: ['falls', 'drops', 'slips', 'does not rise'],
  neutral: ['is flat', 'is unchanged', 'is steady'],
};

const rows = Object.entries(MOVES).flatMap(([label, moves]) =>
  moves.flatMap((move) => SUBJECTS.flatMap((subject) => ENDINGS.map((end) => [`${subject} ${move} ${end}`, label]))),
);

/** Made-up headlines, sorted by label, as files often are. */
export const texts = rows.map(([text]) => text);
export const labels = rows.map(([, label]) => label);

export const QUICKLY = { networks: 1, epochs: 1 };
