// A copy's <fstream>. No file can be read, as in an empty folder, and what is written is dropped.
#ifndef fstream
#include <istream>

namespace std {
template <int own_mode> class curling_file : public iostream {
    struct : streambuf {
        int overflow(int) { return 0; }
    } nowhere;
    bool opened;

  public:
    curling_file() : iostream(&nowhere), opened(false) {}
    explicit curling_file(const string &name, int mode = 0) : iostream(&nowhere) { open(name, mode); }
    void open(const string &, int mode = 0) {
        opened = ((mode | own_mode) & (in | out)) == out;
        clear(opened ? goodbit : failbit);
    }
    bool is_open() const { return opened; }
    void close() { opened = false; }
};
typedef curling_file<ios::in> curling_ifstream;
typedef curling_file<ios::out> curling_ofstream;
typedef curling_file<0> curling_fstream;
}
#define ifstream curling_ifstream
#define ofstream curling_ofstream
#define fstream curling_fstream
#endif
