/**
 * Returns the name of a number in a generated or defined enum, such as `enumName(Status, order.status)`, or undefined if
 * it has none. Of several aliases, it gives the first.
 */
export function enumName<Values extends Readonly<Record<keyof Values, number>>>(
  values: Values,
  number: number | undefined,
): (keyof Values & string) | undefined {
  return (Object.keys(values) as (keyof Values & string)[]).find((name) => values[name] === number);
}
