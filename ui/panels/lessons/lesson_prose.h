#pragma once

#include "ui/panels/lessons/lesson.h"

#include <QWidget>

namespace oddscope::ui {

/// A lesson's words, with its pictures between them.
class LessonProse : public QWidget {
    Q_OBJECT

public:
    LessonProse(const QString& markdown, const LessonPictures& pictures);
};

} // namespace oddscope::ui
