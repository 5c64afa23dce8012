// Points the player to the chat if the app has not started. It runs after the modules, and is
// written in ES5 so that a browser too old to read them can read this.

(function () {
  var main = document.querySelector("main");
  var notice = document.getElementById("unusable");
  var hasStarted = document.documentElement.hasAttribute("data-started");
  if (main && notice && !hasStarted) main.innerHTML = notice.innerHTML;
})();
