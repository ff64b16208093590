#pragma once

#include "editor/import/sheets/FrameNames.h"

namespace brickloop {

/// Of files that are imported together, the images that are frames of one thing, such as imp_0.png to imp_3.png.
class FrameFiles {
public:
    FrameFiles(const QStringList& paths, ImportOptions options)
        : m_chosen(paths), m_options(std::move(options)), m_paths(paths)
    {
    }

    /// The path that identifies the series of the job's file, such as "art/imp…". Empty if the file is no frame.
    QString seriesOf(const ImportJob& job);
    bool isFirstOfSeries(const QString& path) const;
    /// Adds the whole series of the job's file as one sprite type.
    void import(ImportJob& job) const;

private:
    void groupFiles(const ImportJob& job);
    /// Leaves out the files that were imported on their own, and adds the frames that others were imported with.
    void followEarlierImports(const ImportJob& job);

    QStringList m_chosen;
    ImportOptions m_options;
    /// After grouping, only the still images. Clips hold indexes into this.
    QStringList m_paths;
    bool m_isGrouped = false;
    std::vector<SheetSubject> m_subjects;
    /// The path of each subject's series.
    QStringList m_series;
    std::map<QString, std::size_t> m_subjectOfFile;
};

} // namespace brickloop
