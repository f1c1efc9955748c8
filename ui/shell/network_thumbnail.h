#pragma once

#include "ui/document/document.h"

#include <QWidget>

namespace oddscope::ui {

/// The shape of a network without its names: a dot for each variable that has a position, the classes in colour.
class NetworkThumbnail : public QWidget {
public:
    explicit NetworkThumbnail(ProjectPtr project);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    ProjectPtr project_;
};

} // namespace oddscope::ui
