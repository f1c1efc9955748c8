#include "tests/bench/bench.h"

int main(int argc, char** argv) {
    return oddscope::bench::runSections(argc, argv);
}
