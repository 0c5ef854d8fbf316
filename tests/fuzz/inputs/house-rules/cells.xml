<house-rules version="1">
<house-rule id="medals/WX/pension" value="30"/>
</house-rules>
