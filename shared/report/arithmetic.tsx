import type { ReactElement } from 'react';
import type { Working } from './workings.ts';

export function Arithmetic({ workings }: { workings: Working[] }): ReactElement {
  return (
    <div className="workings">
      {workings.map(({ name, formula, numbers, result }) => (
        <p key={name}>
          <span className="workings-formula">
            <b>{name}</b> = {formula}
          </span>{' '}
          = {numbers.replaceAll('/ ', '/\u00a0')}{' '}
          <span className="workings-result">
            = <strong>{result}</strong>
          </span>
        </p>
      ))}
    </div>
  );
}
