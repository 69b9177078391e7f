import type { Env } from "../../base/settings/places.ts";
import type { Alert } from "./alert.ts";

/** A command that shows an alert. Its text travels in arguments or variables, and its script is a constant. */
export interface Notifier {
  program: string;
  args: string[];
  env?: Record<string, string>;
  /** It can show nothing and report no fault, so the terminal is asked as well. */
  mayStaySilent?: true;
}

/** The commands that could reach the owner's desktop, best first. */
export function notifiersFor(alert: Alert, platform: NodeJS.Platform, env: Env): Notifier[] {
  // The desktop of a remote machine is not the one that the owner is looking at.
  if (env.SSH_CONNECTION) return [];
  if (platform === "darwin") return [appleScript(alert)];
  if (platform === "win32") return [windowsToast(alert)];
  if (env.WSL_DISTRO_NAME) return [toastFromWsl(alert, env)];
  const hasDesktop = (env.DISPLAY || env.WAYLAND_DISPLAY) && (env.DBUS_SESSION_BUS_ADDRESS || env.XDG_RUNTIME_DIR);
  return hasDesktop ? [notifySend(alert), gdbus(alert)] : [];
}

/** A notification daemon reads the body, though not the title, as markup. */
const asMarkup = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

const notifySend = ({ title, message }: Alert): Notifier => ({
  program: "notify-send",
  // It expands backslash escapes in the body.
  args: ["--app-name=overseer", "--", title, asMarkup(message).replaceAll("\\", "\\\\")],
});

const gdbus = ({ title, message }: Alert): Notifier => ({
  program: "gdbus",
  args: [
    "call",
    "--session",
    "--dest=org.freedesktop.Notifications",
    "--object-path=/org/freedesktop/Notifications",
    "--method=org.freedesktop.Notifications.Notify",
    // Each is a GVariant literal, whose strings are written as in JSON.
    ...['"overseer"', "uint32 0", '""', JSON.stringify(title), JSON.stringify(asMarkup(message))],
    ...["@as []", "@a{sv} {}", "int32 -1"],
  ],
});

const APPLE_SCRIPT = ["on run argv", "display notification (item 2 of argv) with title (item 1 of argv)", "end run"];

const appleScript = ({ title, message }: Alert): Notifier => ({
  program: "osascript",
  args: [...APPLE_SCRIPT.flatMap((line) => ["-e", line]), "--", title, message],
  // macOS drops the alert until Script Editor has been allowed to notify.
  mayStaySilent: true,
});

/** Windows shows toasts only from a registered application, so this one borrows PowerShell's id. */
const TOAST_SCRIPT = [
  "$manager = [Windows.UI.Notifications.ToastNotificationManager, Windows.UI.Notifications, ContentType = WindowsRuntime]",
  "$xml = $manager::GetTemplateContent('ToastText02')",
  "$text = $xml.GetElementsByTagName('text')",
  "$null = $text.Item(0).AppendChild($xml.CreateTextNode($env:OVERSEER_ALERT_TITLE))",
  "$null = $text.Item(1).AppendChild($xml.CreateTextNode($env:OVERSEER_ALERT_MESSAGE))",
  "$id = '{1AC14E77-02E7-4E5D-B744-2EB1AE5198B7}\\WindowsPowerShell\\v1.0\\powershell.exe'",
  "$manager::CreateToastNotifier($id).Show([Windows.UI.Notifications.ToastNotification]::new($xml))",
].join("; ");
const POWERSHELL_ARGS = ["-NoProfile", "-NonInteractive", "-Command", TOAST_SCRIPT];
const toastText = ({ title, message }: Alert) => ({ OVERSEER_ALERT_TITLE: title, OVERSEER_ALERT_MESSAGE: message });

/** PowerShell will not run detached, and a child that is not detached dies with the hook. One begun by `start` lives. */
const windowsToast = (alert: Alert): Notifier => ({
  program: "cmd.exe",
  args: ["/d", "/c", "start", "/b", "powershell.exe", ...POWERSHELL_ARGS],
  env: toastText(alert),
});

function toastFromWsl(alert: Alert, env: Env): Notifier {
  const text = toastText(alert);
  // Only the variables listed in WSLENV cross over to Windows.
  const WSLENV = [env.WSLENV || [], Object.keys(text)].flat().join(":");
  return { program: "powershell.exe", args: POWERSHELL_ARGS, env: { ...text, WSLENV } };
}
