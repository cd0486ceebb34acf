export const counted = (count: number, one: string, many = `${one}s`) =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`;

export const subjectOf = ({ length }: readonly unknown[]) =>
  length > 1 ? `The first of these ${length} levels` : 'This level';
