# The catalogs land in LANGUAGE/LC_MESSAGES, so this build folder serves as a locale folder.
translations = i18n.gettext('fanqi')[0]
