// prettier-ignore
export const standards = [
  'Nursery', 'LKG', 'UKG', 'Balvatika', '1', '2', '3', '4', '5', '6', '7', '8', '9', '10', '11', '12',
] as const
export type Standard = (typeof standards)[number]

interface NamedClass {
  readonly standard: Standard
  readonly division: string
}

export const className = ({ standard, division }: NamedClass): string =>
  division ? `${standard}-${division}` : standard

export const compareClasses = (one: NamedClass, other: NamedClass): number =>
  standards.indexOf(one.standard) - standards.indexOf(other.standard) || one.division.localeCompare(other.division)
