import { type ReactNode, useMemo } from 'react';
import { parseWith } from '../../files/problems';
import { ruleSetById } from '../../rules';
import { fieldsOf, SchemaField } from './SchemaField';

export type Tables = Record<string, unknown>;

export const readTables = (ruleSet: string, written: Tables = {}): Tables =>
  parseWith(ruleSetById(ruleSet).muster.tablesSchema, written) as Tables;

/** Those of the tables that are not as they are in `from`. */
export const differences = (tables: Tables, from: Tables): Tables =>
  Object.fromEntries(
    Object.entries(tables).filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(from[key])),
  );

interface TableFieldsProps {
  ruleSet: string;
  value: Tables;
  onChange(tables: Tables): void;
}

/** A rule set's adjustable tables and rulings. */
export function TableFields({ ruleSet, value, onChange }: TableFieldsProps): ReactNode {
  const { muster, gm } = ruleSetById(ruleSet);
  const schemas = useMemo(() => new Map(fieldsOf(muster.tablesSchema)), [muster]);
  return Object.entries(gm.tables).map(([key, { label, hint }]) => {
    const isTable = typeof value[key] === 'object';
    const Holder = isTable ? 'details' : 'div';
    return (
      <Holder key={key}>
        {isTable && <summary>{label}</summary>}
        <SchemaField
          label={label}
          schema={schemas.get(key) ?? {}}
          value={value[key]}
          onChange={(table) => onChange({ ...value, [key]: table })}
        />
        <small>{hint}</small>
      </Holder>
    );
  });
}
