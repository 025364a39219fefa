// A stand-in for ofstream that lets the recorder see what is written to a contest program's output file.
#ifndef HANOI_STREAMS_HPP
#define HANOI_STREAMS_HPP
#include <fstream>
#include <string>

#include "recorder.h"

class hanoi_ofstream : public std::ofstream {
public:
    hanoi_ofstream() = default;
    template <class Name> explicit hanoi_ofstream(const Name &name, openmode mode = out) { open(name, mode); }

    template <class Name> void open(const Name &name, openmode mode = out) {
        std::ofstream::open(name, mode);
        watch(name, 0);
    }

private:
    template <class Name> auto watch(const Name &name, int /*first choice*/) -> decltype(void(std::string(name))) {
        const std::string path(name);
        if (is_open() && hanoi_is_output(path.c_str())) {
            setf(unitbuf);
            hanoi_watch_file(path.c_str());
        }
    }
    template <class Name> void watch(const Name & /*name*/, long /*second choice*/) {}
};

namespace std {
using ::hanoi_ofstream;
}
#endif
