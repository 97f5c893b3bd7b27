import { Keyboard } from 'lucide-react';
import { Fragment, useState, type ReactNode } from 'react';
import { IconButton } from '../controls/button.tsx';
import { KeyHint } from '../controls/key-hint.tsx';
import { Modal } from '../controls/modal.tsx';
import { bindingsOf, listCommands, useCommand, type Command } from '../view/commands.ts';
import { groupCommands } from './command-groups.ts';
import { t } from './messages.ts';

function Shortcut({ command }: { command: Command }): ReactNode {
  return (
    <div className="flex items-center justify-between gap-4 py-1">
      <dt>{command.title}</dt>
      <dd className="flex flex-wrap items-center justify-end gap-1 text-[11px] text-faint">
        {bindingsOf(command).map((binding, index) => (
          <Fragment key={binding}>
            {index > 0 && t('or')}
            <KeyHint binding={binding} />
          </Fragment>
        ))}
      </dd>
    </div>
  );
}

function HelpSheet({ onClose }: { onClose: () => void }): ReactNode {
  const bound = listCommands().filter((command) => bindingsOf(command).length > 0);
  return (
    <Modal
      wide
      title={t('Keyboard shortcuts')}
      subtitle={t('For this screen. Tab reaches everything else.')}
      onClose={onClose}
    >
      <div className="gap-10 sm:columns-2">
        {groupCommands(bound).map(([heading, commands]) => (
          <section key={heading} className="break-inside-avoid pb-4">
            <h3 className="mb-1 border-b pb-1 text-xs font-medium text-faint">{heading}</h3>
            <dl>
              {commands.map((command) => (
                <Shortcut key={command.title} command={command} />
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Modal>
  );
}

/** The list of keyboard shortcuts, and the button that opens it. */
export function HelpButton(): ReactNode {
  const [open, setOpen] = useState(false);
  const title = t('Keyboard shortcuts');
  useCommand({ group: t('General'), title, keys: '?', run: () => setOpen(true) });
  return (
    <>
      <IconButton
        icon={Keyboard}
        label={title}
        className="max-sm:hidden"
        onClick={() => setOpen(true)}
      />
      {open && <HelpSheet onClose={() => setOpen(false)} />}
    </>
  );
}
