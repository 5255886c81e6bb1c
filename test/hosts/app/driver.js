/** Drives a browser that the tests cannot: it opens each address that the server answers with, and posts the result. */

async function resultAt(src) {
  const frame = Object.assign(document.createElement("iframe"), { src });
  await new Promise((resolve) => document.body.append(Object.assign(frame, { onload: resolve })));
  try {
    return await (frame.contentWindow.result ?? Promise.reject("its script did not run to the end"));
  } catch (error) {
    return JSON.stringify({ failure: `${error}\n${error.stack}` });
  } finally {
    frame.remove();
  }
}

for (let body = "null"; ; ) body = await resultAt(await (await fetch("/next", { method: "POST", body })).text());
