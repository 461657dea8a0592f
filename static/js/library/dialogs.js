/** The rename dialog, and the question before anything is deleted for good. */
export function wireDialogs() {
  document.addEventListener("click", ({ target }) => {
    target.closest("[data-close]")?.closest("dialog").close();
    const button = target.closest("[data-rename]");
    if (button) rename(button);
  });
  document.addEventListener("submit", (event) => {
    if (!event.target.dataset.confirm) return;
    event.preventDefault();
    confirmFirst(event.target);
  });
  // They come disabled, or a tap before this has loaded would delete without asking.
  for (const button of document.querySelectorAll("[data-confirm] button")) button.disabled = false;
}

function rename(button) {
  const dialog = document.getElementById("rename");
  const form = dialog.querySelector("form");
  form.action = button.dataset.rename;
  form.elements.title.value = button.dataset.title;
  button.closest("[popover]").hidePopover();
  dialog.showModal();
  form.elements.title.select();
}

function confirmFirst(form) {
  const dialog = document.getElementById("confirm");
  dialog.querySelector("[data-what]").textContent = form.dataset.confirm;
  dialog.querySelector("[data-go]").onclick = () => form.submit();
  dialog.showModal();
}
