### What is around every page: its header, notices, settings and troubles.

# Not shown. "ltr" for a language that is written from left to right, "rtl" for the others.
frame-direction = { "ltr" }
page-waiting = Just a moment…
# Lockdown Mode is a setting of Apple's devices; use Apple's name for it.
frame-no-webassembly = This browser has no WebAssembly, which the game needs. Use a newer one, or switch Lockdown Mode off for this site.
# The app's name.
frame-name = Mancala
# In the browser's tab. $title is the page's heading.
frame-tab-title = { $title } · { frame-name }
# For search engines and bookmarks.
frame-description = Play, learn and solve Mancala.
# A button that leads to the home page.
frame-home = Home
frame-no-page = There is no such page.
frame-not-loaded = This page did not arrive. Check the connection, and reload.
settings-title = Settings
# A button that closes a dialog.
frame-close = Close
# In an empty field for a name.
frame-name-optional = You may leave this empty
# A banner, while the browser refuses to store games.
frame-not-saved = Not saved
frame-reconnecting = Reconnecting…
frame-fault = Something went wrong on this page. Reloading it loses nothing.

## Settings

settings-language = Language
# $name is a language, as it calls itself.
settings-language-unreachable = { $name } cannot be fetched just now. Check the connection, and choose it again.
settings-sound = Sound
settings-sound-detail = Quiet clicks and chimes.
settings-preview = Show where a move lands
settings-preview-detail = Point at a pit, or hold it and slide off. Turn this off to count for yourself.
settings-warnings = Warn of threats
settings-warnings-detail = Marks the stones that could be captured.
settings-mirrored = Mirrored board
settings-mirrored-detail = For those who sow clockwise. It changes no rule.
settings-speed = Animation
# The speeds of the animation, on four small buttons.
settings-speed-slow = Slow
settings-speed-normal = Normal
settings-speed-fast = Fast
settings-speed-off = Off
settings-theme = Colours
# Light or dark, as the device has it.
settings-theme-auto = Auto
settings-theme-light = Light
settings-theme-dark = Dark
# The heading over the ways to save them and bring them back.
keeping-title = Players and games

## Passing a link on

passing-qr = The link as a QR code
passing-link = Link
passing-copied = Copied.
passing-selected = The link is selected: copy it from here.
# A button.
passing-copy = Copy
# A button that opens the device's own ways to send a link.
passing-share = Share…

## The network, and the game without one

network-slow = The server is taking too long. Check the connection, and try again.
network-unreachable = The server cannot be reached. Check the connection.
offline-update = A new version is ready
offline-update-detail = Start it now. Your games are kept.
offline-install = Install the game
offline-install-detail = It then opens from your home screen, with no network.
offline-old-browser = This browser cannot run the game. A newer one can.
offline-not-loaded = The game has not finished loading. Check the connection.
offline-unsound = This browser got a known answer wrong, so the computer cannot play or advise in it. Update it. Two people can still play.
# The engine is the part of the program that looks for good moves.
offline-no-engine = The engine cannot run. Close other tabs and try again; your games are kept.
offline-less-memory = The engine goes on with less memory, so more values may be estimates.
invite-this-computer = This link works only on this computer. To play on another device, start the server with --lan.
invite-this-network = This link works only on the same Wi-Fi or network.
