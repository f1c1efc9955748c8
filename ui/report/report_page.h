#pragma once

#include "ui/common/sentences.h"
#include "ui/panels/diagram/scene/picture.h"

namespace oddscope::ui {

/// Gathers the parts of a report. It takes plain text only, and does all the escaping itself.
class ReportPage {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    ReportPage(QString title, Picture picture);

    void addHeading(const QString& text);
    void addSubheading(const QString& text);
    void addParagraph(const QString& text);
    /// In smaller, muted type.
    void addNote(const QString& text);
    void addList(const QList<Sentence>& sentences);
    /// The first row is the head. Columns from `firstNumberColumn` on are aligned to the right.
    void addTable(const QList<QStringList>& rows, int firstNumberColumn);
    void addPicture();
    const Picture& picture() const { return picture_; }

    /// One file that loads nothing else.
    QByteArray toHtml() const;
    QByteArray toPdf() const;

private:
    void addElement(const QString& tag, const QString& text, const QString& attributes = {});
    QString markup(const QString& image, const QString& moreStyle) const;

    QString title_;
    Picture picture_;
    QString body_;
    qsizetype pictureAt_ = 0; ///< in `body_`
};

} // namespace oddscope::ui
