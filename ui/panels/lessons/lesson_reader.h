#pragma once

#include "ui/panels/lessons/lesson.h"

class QLocale;

namespace oddscope::ui {

inline const QStringList lessonExtensions = {"md", "markdown", "txt"};

/// Reads a lesson from a file or a resource, with the networks and pictures that it names.
/// `open` is the project that it may work on. Throws FileError, with the line.
Lesson readLesson(const QString& path, const lessons::SharedProject& open = nullptr);
Lesson parseLesson(const QByteArray& bytes, const QString& path, const lessons::SharedProject& open = nullptr);

/// The paths of the lessons that come with the program, in the order to take them. Each is in the locale's
/// language if it has been translated, or else in English.
QStringList shippedLessons(const QLocale& locale, const QString& folder = ":/lessons");

} // namespace oddscope::ui
