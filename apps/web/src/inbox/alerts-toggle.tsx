import { useId, type ReactNode } from 'react';
import { toast } from 'sonner';
import { Toggle } from '../screen/toggle.tsx';
import { createPreference } from '../view/preference.ts';
import { useSignal } from '../view/signal.ts';
import { t } from './messages.ts';

const alertsPreference = createPreference<'on'>('vibe.alerts', ['on']);

const isSupported = (): boolean => isSecureContext && 'Notification' in window;

/** Whether the reader has asked for desktop notifications, and the browser allows them. */
export function useAlertsOn(): boolean {
  return (
    useSignal(alertsPreference) === 'on' && isSupported() && Notification.permission === 'granted'
  );
}

/** Turns desktop notifications on or off. Only this ever asks the browser for permission. */
export async function switchAlerts(on: boolean): Promise<void> {
  alertsPreference.set(null);
  if (!on) return;
  if (!isSupported())
    toast.error(t('This browser shows no notifications here. They need HTTPS or localhost.'));
  else if ((await Notification.requestPermission()) === 'granted') alertsPreference.set('on');
  else
    toast.error(
      t('Notifications are blocked. Allow them in the browser’s settings for this site.'),
    );
}

/** The labelled switch for desktop notifications. */
export function AlertsToggle(): ReactNode {
  const id = useId();
  return (
    <span className="flex items-center gap-2 text-xs text-soft">
      <label htmlFor={id}>{t('Desktop notifications')}</label>
      <Toggle id={id} checked={useAlertsOn()} onCheckedChange={(on) => void switchAlerts(on)} />
    </span>
  );
}
