<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Qt ships no Greek. Model-translated, and not checked by a person.
     After a change, run: pyside6-lrelease qtbase.ts -qm qtbase.qm -->
<TS version="2.1" language="el" sourcelanguage="en">
<context>
  <name>QPlatformTheme</name>
  <message><source>OK</source><translation>OK</translation></message>
  <message><source>Cancel</source><translation>Άκυρο</translation></message>
  <message><source>&amp;Yes</source><translation>&amp;Ναι</translation></message>
  <message><source>&amp;No</source><translation>Ό&amp;χι</translation></message>
  <message><source>Yes to &amp;All</source><translation>Ναι &amp;σε όλα</translation></message>
  <message><source>N&amp;o to All</source><translation>Όχι σε ό&amp;λα</translation></message>
  <message><source>Abort</source><translation>Ματαίωση</translation></message>
  <message><source>Apply</source><translation>Εφαρμογή</translation></message>
  <message><source>Close</source><translation>Κλείσιμο</translation></message>
  <message><source>Discard</source><translation>Απόρριψη</translation></message>
  <message><source>Help</source><translation>Βοήθεια</translation></message>
  <message><source>Ignore</source><translation>Παράβλεψη</translation></message>
  <message><source>Open</source><translation>Άνοιγμα</translation></message>
  <message><source>Reset</source><translation>Επαναφορά</translation></message>
  <message><source>Restore Defaults</source><translation>Επαναφορά προεπιλογών</translation></message>
  <message><source>Retry</source><translation>Νέα προσπάθεια</translation></message>
  <message><source>Save</source><translation>Αποθήκευση</translation></message>
  <message><source>Save All</source><translation>Αποθήκευση όλων</translation></message>
</context>
<context>
  <name>QGnomeTheme</name>
  <message><source>&amp;OK</source><translation>&amp;OK</translation></message>
  <message><source>&amp;Cancel</source><translation>Ά&amp;κυρο</translation></message>
  <message><source>&amp;Close</source><translation>Κ&amp;λείσιμο</translation></message>
  <message><source>&amp;Save</source><translation>&amp;Αποθήκευση</translation></message>
  <message><source>Close without Saving</source><translation>Κλείσιμο χωρίς αποθήκευση</translation></message>
</context>
<context>
  <name>QLineEdit</name>
  <message><source>&amp;Undo</source><translation>&amp;Αναίρεση</translation></message>
  <message><source>&amp;Redo</source><translation>Επα&amp;νάληψη</translation></message>
  <message><source>Cu&amp;t</source><translation>Απο&amp;κοπή</translation></message>
  <message><source>&amp;Copy</source><translation>Αντι&amp;γραφή</translation></message>
  <message><source>&amp;Paste</source><translation>&amp;Επικόλληση</translation></message>
  <message><source>Delete</source><translation>Διαγραφή</translation></message>
  <message><source>Select All</source><translation>Επιλογή όλων</translation></message>
</context>
<context>
  <name>QWidgetTextControl</name>
  <message><source>&amp;Undo</source><translation>&amp;Αναίρεση</translation></message>
  <message><source>&amp;Redo</source><translation>Επα&amp;νάληψη</translation></message>
  <message><source>Cu&amp;t</source><translation>Απο&amp;κοπή</translation></message>
  <message><source>&amp;Copy</source><translation>Αντι&amp;γραφή</translation></message>
  <message><source>&amp;Paste</source><translation>&amp;Επικόλληση</translation></message>
  <message><source>Delete</source><translation>Διαγραφή</translation></message>
  <message><source>Select All</source><translation>Επιλογή όλων</translation></message>
  <message><source>Copy &amp;Link Location</source><translation>Αντιγραφή &amp;συνδέσμου</translation></message>
</context>
<context>
  <name>QAbstractSpinBox</name>
  <message><source>&amp;Select All</source><translation>Επιλογή ό&amp;λων</translation></message>
  <message><source>&amp;Step up</source><translation>Αύ&amp;ξηση</translation></message>
  <message><source>Step &amp;down</source><translation>&amp;Μείωση</translation></message>
</context>
<context>
  <name>QFileDialog</name>
  <message><source>%1&#10;Directory not found.&#10;Please verify the correct directory name was given.</source><translation>%1&#10;Ο φάκελος δεν βρέθηκε.&#10;Ελέγξτε το όνομά του.</translation></message>
  <message><source>%1&#10;File not found.&#10;Please verify the correct file name was given.</source><translation>%1&#10;Το αρχείο δεν βρέθηκε.&#10;Ελέγξτε το όνομά του.</translation></message>
  <message><source>%1 already exists.&#10;Do you want to replace it?</source><translation>Το %1 υπάρχει ήδη.&#10;Να αντικατασταθεί;</translation></message>
  <message><source>&amp;Choose</source><translation>&amp;Επιλογή</translation></message>
  <message><source>&amp;Delete</source><translation>&amp;Διαγραφή</translation></message>
  <message><source>&amp;Look in:</source><translation>&amp;Θέση:</translation></message>
  <message><source>&amp;New Folder</source><translation>&amp;Νέος φάκελος</translation></message>
  <message><source>&amp;Open</source><translation>Ά&amp;νοιγμα</translation></message>
  <message><source>&amp;Rename</source><translation>&amp;Μετονομασία</translation></message>
  <message><source>&amp;Save</source><translation>&amp;Αποθήκευση</translation></message>
  <message><source>'%1' is write protected.&#10;Do you want to delete it anyway?</source><translation>Το «%1» προστατεύεται από εγγραφή.&#10;Να διαγραφεί παρ’ όλα αυτά;</translation></message>
  <message><source>All Files (*)</source><translation>Όλα τα αρχεία (*)</translation></message>
  <message><source>All files (*)</source><translation>Όλα τα αρχεία (*)</translation></message>
  <message><source>Are you sure you want to delete '%1'?</source><translation>Να διαγραφεί το «%1»;</translation></message>
  <message><source>Back</source><translation>Πίσω</translation></message>
  <message><source>Change to detail view mode</source><translation>Αλλαγή σε προβολή λεπτομερειών</translation></message>
  <message><source>Change to list view mode</source><translation>Αλλαγή σε προβολή λίστας</translation></message>
  <message><source>Could not delete directory.</source><translation>Ο φάκελος δεν διαγράφηκε.</translation></message>
  <message><source>Create New Folder</source><translation>Δημιουργία φακέλου</translation></message>
  <message><source>Create a New Folder</source><translation>Δημιουργία νέου φακέλου</translation></message>
  <message><source>Delete</source><translation>Διαγραφή</translation></message>
  <message><source>Detail View</source><translation>Λεπτομέρειες</translation></message>
  <message><source>Directories</source><translation>Φάκελοι</translation></message>
  <message><source>Directory:</source><translation>Φάκελος:</translation></message>
  <message><source>File &amp;name:</source><translation>Όνο&amp;μα αρχείου:</translation></message>
  <message><source>Files</source><translation>Αρχεία</translation></message>
  <message><source>Files of &amp;type:</source><translation>&amp;Τύπος αρχείων:</translation></message>
  <message><source>Find Directory</source><translation>Εύρεση φακέλου</translation></message>
  <message><source>Forward</source><translation>Μπροστά</translation></message>
  <message><source>Go back</source><translation>Μετάβαση πίσω</translation></message>
  <message><source>Go forward</source><translation>Μετάβαση μπροστά</translation></message>
  <message><source>Go to the parent directory</source><translation>Μετάβαση στον γονικό φάκελο</translation></message>
  <message><source>List View</source><translation>Λίστα</translation></message>
  <message><source>List of places and bookmarks</source><translation>Λίστα θέσεων και σελιδοδεικτών</translation></message>
  <message><source>New Folder</source><translation>Νέος φάκελος</translation></message>
  <message><source>Open</source><translation>Άνοιγμα</translation></message>
  <message><source>Parent Directory</source><translation>Γονικός φάκελος</translation></message>
  <message><source>Recent Places</source><translation>Πρόσφατες θέσεις</translation></message>
  <message><source>Remove</source><translation>Αφαίρεση</translation></message>
  <message><source>Save As</source><translation>Αποθήκευση ως</translation></message>
  <message><source>Show </source><translation>Εμφάνιση: </translation></message>
  <message><source>Show &amp;hidden files</source><translation>Εμφάνιση &amp;κρυφών αρχείων</translation></message>
  <message><source>Sidebar</source><translation>Πλαϊνή στήλη</translation></message>
</context>
<context>
  <name>QFileSystemModel</name>
  <message><source>Computer</source><translation>Υπολογιστής</translation></message>
  <message><source>My Computer</source><translation>Ο υπολογιστής μου</translation></message>
  <message><source>Name</source><translation>Όνομα</translation></message>
  <message><source>Size</source><translation>Μέγεθος</translation></message>
  <message><source>Type</source><translation>Τύπος</translation></message>
  <message><source>Kind</source><translation>Είδος</translation></message>
  <message><source>Date Modified</source><translation>Τροποποίηση</translation></message>
</context>
<context>
  <name>QAbstractFileIconProvider</name>
  <message><source>Alias</source><translation>Συντόμευση</translation></message>
  <message><source>Drive</source><translation>Δίσκος</translation></message>
  <message><source>File</source><translation>Αρχείο</translation></message>
  <message><source>File Folder</source><translation>Φάκελος αρχείων</translation></message>
  <message><source>Folder</source><translation>Φάκελος</translation></message>
  <message><source>Shortcut</source><translation>Συντόμευση</translation></message>
  <message><source>Unknown</source><translation>Άγνωστο</translation></message>
</context>
</TS>
