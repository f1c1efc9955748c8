#include "ui/shell/application.h"

int main(int argc, char** argv) {
    return oddscope::ui::runApplication(argc, argv);
}
