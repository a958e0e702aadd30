"""Reports: one document model, three copies and a writer for each format. A writer is imported only when it writes."""

from console.report.files import FORMATS, export, export_files, export_funder_report, suggested_name

__all__ = ["FORMATS", "export", "export_files", "export_funder_report", "suggested_name"]
