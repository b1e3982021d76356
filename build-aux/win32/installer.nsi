; Installs for the one user, and so needs no administrator. pack.py defines BUILD, VERSION and KILOBYTES.
Target amd64-unicode
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Baldosa"
!define CLASSES "Software\Classes"
!define PROGRAM "$INSTDIR\bin\baldosa.exe"

Name "Baldosa"
OutFile "${BUILD}/baldosa-${VERSION}-setup.exe"
RequestExecutionLevel user
InstallDir "$LOCALAPPDATA\Programs\Baldosa"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
ManifestDPIAware true
SetCompressor /SOLID lzma

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Baldosa"
VIAddVersionKey /LANG=0 FileDescription "Baldosa Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Baldosa contributors, under the MIT licence"

!define MUI_ICON "${BUILD}/baldosa/data/windows/baldosa.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE Catalan

LangString PROJECT ${LANG_ENGLISH} "Baldosa project"
LangString PROJECT ${LANG_SPANISH} "Proyecto de Baldosa"
LangString PROJECT ${LANG_CATALAN} "Projecte de Baldosa"

!macro TellExplorerOfTypes
    System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend

Section
    ; An earlier version may have files that this one lacks.
    IfFileExists "$INSTDIR\uninstall-baldosa.exe" 0 +2
        ExecWait '"$INSTDIR\uninstall-baldosa.exe" /S _?=$INSTDIR'
    SetOutPath "$INSTDIR"
    File /r "${BUILD}/shipped/Baldosa/*"
    WriteUninstaller "$INSTDIR\uninstall-baldosa.exe"

    SetOutPath "$DOCUMENTS"
    CreateShortcut "$SMPROGRAMS\Baldosa.lnk" "${PROGRAM}"
    WriteRegStr HKCU "${CLASSES}\.baldosa" "" "Baldosa.Project"
    WriteRegStr HKCU "${CLASSES}\Baldosa.Project" "" "$(PROJECT)"
    WriteRegStr HKCU "${CLASSES}\Baldosa.Project\DefaultIcon" "" "${PROGRAM},0"
    WriteRegStr HKCU "${CLASSES}\Baldosa.Project\shell\open\command" "" '"${PROGRAM}" "%1"'
    !insertmacro TellExplorerOfTypes

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Baldosa"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${PROGRAM},0"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Baldosa contributors"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall-baldosa.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

; Settings and recovered work are the user's, and stay.
Section Uninstall
    !include "${BUILD}/remove.nsh"
    Delete "$INSTDIR\uninstall-baldosa.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Baldosa.lnk"
    DeleteRegKey HKCU "${CLASSES}\.baldosa"
    DeleteRegKey HKCU "${CLASSES}\Baldosa.Project"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    !insertmacro TellExplorerOfTypes
SectionEnd
