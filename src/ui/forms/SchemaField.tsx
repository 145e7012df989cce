import type { ReactNode } from 'react';
import { z } from 'zod';
import { IconButton } from '../parts/Icon';
import { NumberInput, Select, Tick } from './fields';
import { wordsOf } from './words';

export type Described = z.core.JSONSchema.JSONSchema;

export const fieldsOf = (schema: z.ZodType): [string, Described][] =>
  Object.entries((z.toJSONSchema(schema, { io: 'input' }).properties ?? {}) as Record<string, Described>);

function firstValue({ type, properties = {}, enum: choices, minimum }: Described): unknown {
  if (type !== 'object') return choices?.[0] ?? minimum ?? false;
  return Object.fromEntries(
    Object.entries(properties).map(([key, inner]) => [key, firstValue(inner as Described)]),
  );
}

interface SchemaFieldProps {
  label: string;
  schema: Described;
  value: unknown;
  onChange(value: unknown): void;
}

function Rows({ label, schema, value, onChange }: SchemaFieldProps): ReactNode {
  const rows = value as unknown[];
  const row = schema.items as Described;
  return (
    <fieldset className="form" aria-label={label}>
      {[...rows.keys()].map((index) => (
        <div key={index} className="schema-row">
          <SchemaField
            label={`Row ${index + 1}`}
            schema={row}
            value={rows[index]}
            onChange={(one) => onChange(rows.with(index, one))}
          />
          <IconButton
            icon="close"
            label={`Remove row ${index + 1}`}
            onClick={() => onChange(rows.toSpliced(index, 1))}
          />
        </div>
      ))}
      <button
        type="button"
        className="link"
        onClick={() => onChange([...rows, rows.at(-1) ?? firstValue(row)])}
      >
        Add a row
      </button>
    </fieldset>
  );
}

function Fields({ label, schema, value, onChange }: SchemaFieldProps): ReactNode {
  const { properties = {}, required = [] } = schema;
  const record = value as Record<string, unknown>;
  return (
    <fieldset className="form" aria-label={label}>
      {Object.entries(properties as Record<string, Described>).map(([key, inner]) => {
        const set = (one: unknown) => onChange({ ...record, [key]: one });
        const isOptional = inner.type === 'object' && !required.includes(key);
        return (
          <div key={key} className="form">
            {isOptional && (
              <Tick
                label={wordsOf(key)}
                value={record[key] !== undefined}
                onChange={(isOn) => set(isOn ? firstValue(inner) : undefined)}
              />
            )}
            {record[key] !== undefined && (
              <SchemaField label={wordsOf(key)} schema={inner} value={record[key]} onChange={set} />
            )}
          </div>
        );
      })}
    </fieldset>
  );
}

/** The controls for any value that is made of numbers, switches, choices, lists and objects. */
export function SchemaField(props: SchemaFieldProps): ReactNode {
  const { label, schema, value, onChange } = props;
  const { type, enum: choices, minimum: min, maximum: max } = schema;
  if (type === 'array') return <Rows {...props} />;
  if (type === 'object') return <Fields {...props} />;
  if (type === 'boolean') return <Tick {...{ label, onChange }} value={value === true} />;
  if (choices)
    return (
      <Select
        {...{ label, onChange }}
        value={String(value)}
        choices={choices.map((one) => [String(one), wordsOf(String(one))])}
      />
    );
  return (
    <NumberInput {...{ label, min, max, onChange }} value={Number(value)} isWhole={type === 'integer'} />
  );
}
