// The header of Turbo C that beginners include for delay, which has a stand-in.
