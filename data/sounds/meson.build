sound_resources = gnome.compile_resources('fanqi-sounds', 'sounds.gresource.xml')
