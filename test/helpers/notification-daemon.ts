import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { testWhere } from "./real-client.ts";

const PROGRAMS = ["dbus-daemon", "notify-send", "gdbus"];
export const notificationTest = testWhere(
  process.platform === "linux" && PROGRAMS.every((program) => Bun.which(program)),
  `it needs Linux with ${PROGRAMS.join(", ")}`,
);

/**
 * A private session bus, and on it a notification daemon that records what it is asked to show. Declare it with
 * `await using`, and spread its `env` into that of a hook: its PATH holds `notifier` and nothing else.
 */
export async function startNotificationDaemon({ notifier = "notify-send", answers = true } = {}) {
  const dir = mkdtempSync(join(tmpdir(), "overseer-bus-"));
  const socketPath = join(dir, "bus");
  symlinkSync(Bun.which(notifier), join(dir, notifier));
  writeFileSync(
    join(dir, "bus.conf"),
    `<busconfig><type>session</type><listen>unix:path=${socketPath}</listen><policy context="default">
      <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>`,
  );
  const bus = Bun.spawn(["dbus-daemon", `--config-file=${join(dir, "bus.conf")}`, "--print-address"], {
    stderr: "ignore",
  });
  await bus.stdout.getReader().read();

  const shown: { app: string; title: string; body: string }[] = [];
  const ready = Promise.withResolvers();
  const socket = connect(socketPath).on("error", ready.reject);
  let serial = 0;
  const send = (type, fields, signature = "", values = []) =>
    socket.write(
      encode(type, ++serial, signature ? [...fields, [SIGNATURE, "g", signature]] : fields, signature, values),
    );

  function receive({ type, id, fields, body }) {
    if (type !== CALL) return fields[REPLY_TO] === 2 && ready.resolve();
    const to = [
      [REPLY_TO, "u", id],
      [DESTINATION, "s", fields[SENDER]],
    ];
    if (fields[MEMBER] === "GetServerInformation") return send(REPLY, to, "ssss", ["test", "test", "1", "1.2"]);
    if (fields[MEMBER] !== "Notify") return send(ERROR, [...to, [ERROR_NAME, "s", `${BUS}.Error.UnknownMethod`]]);
    const [app, , , title, text] = [..."susss"].map(body);
    shown.push({ app, title, body: text });
    return answers && send(REPLY, to, "u", [shown.length]);
  }

  socket.write(`\0AUTH EXTERNAL ${Buffer.from(String(process.getuid())).toString("hex")}\r\n`);
  await new Promise((resolve) => socket.once("data", resolve));
  let pending = Buffer.alloc(0);
  socket.on("data", (chunk) => {
    pending = Buffer.concat([pending, chunk]);
    for (let message = decode(pending); message; message = decode(pending)) {
      pending = pending.subarray(message.length);
      receive(message);
    }
  });
  socket.write("BEGIN\r\n");
  const toBus = (member) => [
    [PATH, "o", "/org/freedesktop/DBus"],
    [INTERFACE, "s", BUS],
    [DESTINATION, "s", BUS],
    [MEMBER, "s", member],
  ];
  send(CALL, toBus("Hello"));
  send(CALL, toBus("RequestName"), "su", ["org.freedesktop.Notifications", 0]);
  await ready.promise;

  return {
    env: { PATH: dir, WAYLAND_DISPLAY: join(dir, "no-display"), DBUS_SESSION_BUS_ADDRESS: `unix:path=${socketPath}` },
    shown,
    /** All that was shown, once there are `count` or more. */
    async waitFor(count = 1) {
      for (let tries = 0; shown.length < count; tries++) {
        if (tries === 1000) throw new Error(`Expected ${count} notifications, got ${JSON.stringify(shown)}`);
        await Bun.sleep(10);
      }
      return shown;
    },
    async [Symbol.asyncDispose]() {
      socket.destroy();
      bus.kill();
      await bus.exited;
      rmSync(dir, { recursive: true });
    },
  };
}

// As much of the D-Bus wire format as the above needs: little-endian, with strings and unsigned integers.
const BUS = "org.freedesktop.DBus";
const [CALL, REPLY, ERROR] = [1, 2, 3];
const [PATH, INTERFACE, MEMBER, ERROR_NAME, REPLY_TO, DESTINATION, SENDER, SIGNATURE] = [1, 2, 3, 4, 5, 6, 7, 8];
const aligned = (offset, size) => Math.ceil(offset / size) * size;

function encode(type, serial, fields, signature, values) {
  const bytes = Buffer.alloc(1024);
  let at = 16;
  function put(kind, value) {
    if (kind === "g") at = bytes.writeUInt8(value.length, at);
    else at = bytes.writeUInt32LE(kind === "u" ? value : value.length, aligned(at, 4));
    if (kind !== "u") at += bytes.write(value, at) + 1;
  }
  for (const [code, kind, value] of fields) {
    at = bytes.writeUInt8(code, aligned(at, 8));
    put("g", kind);
    put(kind, value);
  }
  bytes.set([0x6c, type, 0, 1]);
  bytes.writeUInt32LE(serial, 8);
  bytes.writeUInt32LE(at - 16, 12);
  const bodyStart = aligned(at, 8);
  at = bodyStart;
  for (const [index, value] of values.entries()) put(signature[index], value);
  bytes.writeUInt32LE(at - bodyStart, 4);
  return bytes.subarray(0, at);
}

function decode(bytes) {
  if (bytes.length < 16) return null;
  const fieldsEnd = 16 + bytes.readUInt32LE(12);
  const length = aligned(fieldsEnd, 8) + bytes.readUInt32LE(4);
  if (bytes.length < length) return null;
  let at = 16;
  function take(kind) {
    at = kind === "g" ? at + 1 : aligned(at, 4) + 4;
    const number = kind === "g" ? bytes[at - 1] : bytes.readUInt32LE(at - 4);
    if (kind === "u") return number;
    at += number + 1;
    return bytes.toString("utf8", at - number - 1, at - 1);
  }
  const fields = {};
  while (at < fieldsEnd) {
    at = aligned(at, 8) + 1;
    fields[bytes[at - 1]] = take(take("g"));
  }
  at = aligned(at, 8);
  return { type: bytes[1], id: bytes.readUInt32LE(8), fields, body: take, length };
}
